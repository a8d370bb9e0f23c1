version: "3.1"

# The domain of the example custom intent. See actions/outage.py.
actions:
  - action_check_outage

entities:
  - district:
      influence_conversation: false

responses:
  utter_outage:
    - text: "Há uma interrupção na região {district}. A previsão é de {hours} h para o reparo."
      condition: &pt [{type: slot, name: language, value: pt}]
    - text: "В районе «{district}» сейчас авария. Ремонт займёт около {hours} ч."
      condition: &ru [{type: slot, name: language, value: ru}]
    - text: "يوجد انقطاع في منطقة {district}. الساعات المتوقعة للإصلاح: {hours}."
      condition: &ar [{type: slot, name: language, value: ar}]
    - text: "There is an outage in the {district} district. Repairs should take about {hours} h."
  utter_no_outage:
    - text: "Não há interrupções na região {district}."
      condition: *pt
    - text: "В районе «{district}» аварий нет."
      condition: *ru
    - text: "لا يوجد انقطاع في منطقة {district}."
      condition: *ar
    - text: "There is no outage in the {district} district."
  utter_which_district:
    - text: "Em qual região você está?"
      condition: *pt
    - text: "В каком вы районе?"
      condition: *ru
    - text: "في أي منطقة أنت؟"
      condition: *ar
    - text: "Which district are you in?"
