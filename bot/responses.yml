version: "3.1"

# The built-in responses. Edit the texts and keep the names; a text with no condition is the default.
# utter_handoff is sent if the console has no account, so no agent can join: add your team's contact details to it.
responses:
  utter_greet:
    - text: "Olá! Como posso ajudar?"
      condition: &pt [{type: slot, name: language, value: pt}]
    - text: "Здравствуйте! Чем могу помочь?"
      condition: &ru [{type: slot, name: language, value: ru}]
    - text: "مرحبًا! كيف يمكنني مساعدتك؟"
      condition: &ar [{type: slot, name: language, value: ar}]
    - text: "Hello! How can I help?"
  utter_goodbye:
    - text: "Até logo!"
      condition: *pt
    - text: "До свидания!"
      condition: *ru
    - text: "إلى اللقاء!"
      condition: *ar
    - text: "Goodbye!"
  utter_thanks:
    - text: "De nada! Posso ajudar em mais alguma coisa?"
      condition: *pt
    - text: "Пожалуйста! Помочь с чем-нибудь ещё?"
      condition: *ru
    - text: "على الرحب والسعة! هل أساعدك في شيء آخر؟"
      condition: *ar
    - text: "You're welcome! Is there anything else?"
  utter_acknowledge:
    - text: "Certo. Se tiver outra dúvida, é só perguntar."
      condition: *pt
    - text: "Хорошо. Если появятся вопросы, пишите."
      condition: *ru
    - text: "حسنًا. إن كان لديك سؤال آخر فتفضل."
      condition: *ar
    - text: "All right. Ask me if you need anything else."
  utter_about:
    - text: "Sou um assistente automático. Respondo com base no material da equipe de suporte e mostro a fonte."
      condition: *pt
    - text: "Я автоматический помощник. Отвечаю по материалам службы поддержки и указываю источник."
      condition: *ru
    - text: "أنا مساعد آلي. أجيب من مواد فريق الدعم وأذكر المصدر."
      condition: *ar
    - text: "I am an automatic assistant. I answer from the support team's material and show the source."
  utter_vague:
    - text: "Conte o que está acontecendo, em uma ou duas frases, e eu procuro a resposta."
      condition: *pt
    - text: "Расскажите в одном-двух предложениях, что случилось, и я поищу ответ."
      condition: *ru
    - text: "أخبرني بما يحدث في جملة أو جملتين، وسأبحث عن الإجابة."
      condition: *ar
    - text: "Tell me what is happening, in a sentence or two, and I will look for the answer."
  utter_handoff:
    - text: "Registrei seu pedido para falar com uma pessoa, mas não consigo transferir esta conversa. Por favor, entre em contato com a equipe de suporte."
      condition: *pt
    - text: "Ваша просьба связаться с сотрудником записана, но перевести этот разговор я не могу. Пожалуйста, обратитесь в службу поддержки."
      condition: *ru
    - text: "سجّلت طلبك للتحدث إلى موظف، لكن لا يمكنني تحويل هذه المحادثة. يرجى التواصل مع فريق الدعم."
      condition: *ar
    - text: "I have noted your request for a person, but I cannot transfer this conversation. Please contact the support team."
  utter_calling:
    - text: "Estou chamando uma pessoa da equipe. Enquanto espera, pode continuar a me fazer perguntas."
      condition: *pt
    - text: "Зову сотрудника. Пока вы ждёте, можете задавать вопросы мне."
      condition: *ru
    - text: "أستدعي الآن أحد الموظفين. يمكنك أن تسألني أثناء الانتظار."
      condition: *ar
    - text: "I am calling someone from the team. You can keep asking me while you wait."
  utter_after_hours:
    - text: "A equipe está fora do horário de atendimento. Deixe sua mensagem aqui, e ela a verá quando voltar."
      condition: *pt
    - text: "Сейчас нерабочее время. Оставьте сообщение здесь: сотрудники увидят его, когда вернутся."
      condition: *ru
    - text: "الفريق خارج ساعات العمل الآن. اترك رسالتك هنا وسيراها عند عودته."
      condition: *ar
    - text: "The team is outside its working hours. Leave your message here, and they will see it when they are back."
  utter_nobody_came:
    - text: "Desculpe, ninguém da equipe está disponível agora. Deixe sua mensagem aqui, e ela a verá assim que puder."
      condition: *pt
    - text: "Извините, сейчас все сотрудники заняты. Оставьте сообщение здесь: его прочитают, как только смогут."
      condition: *ru
    - text: "عذرًا، لا يوجد موظف متاح الآن. اترك رسالتك هنا وسيراها الفريق في أقرب وقت."
      condition: *ar
    - text: "Sorry, nobody from the team is free right now. Leave your message here, and they will see it as soon as they can."
  utter_agent_joined:
    - text: "Uma pessoa da equipe entrou na conversa."
      condition: *pt
    - text: "К разговору подключился сотрудник."
      condition: *ru
    - text: "انضم أحد الموظفين إلى المحادثة."
      condition: *ar
    - text: "Someone from the team has joined the conversation."
  utter_agent_left:
    - text: "Você voltou a falar com o assistente automático."
      condition: *pt
    - text: "С вами снова автоматический помощник."
      condition: *ru
    - text: "عدت الآن إلى المساعد الآلي."
      condition: *ar
    - text: "You are talking to the automatic assistant again."
  utter_unknown:
    - text: "Não sei responder a isso. Tente com outras palavras ou peça para falar com uma pessoa."
      condition: *pt
    - text: "Я не знаю ответа. Попробуйте спросить иначе или попросите связать вас с сотрудником."
      condition: *ru
    - text: "لا أعرف الإجابة. جرّب صياغة أخرى أو اطلب التحدث إلى موظف."
      condition: *ar
    - text: "I don't know the answer. Try other words, or ask for a person."
  utter_suggestions:
    - text: "Não tenho certeza. Você quis dizer:"
      condition: *pt
    - text: "Возможно, вы имели в виду:"
      condition: *ru
    - text: "لست متأكدًا. هل تقصد:"
      condition: *ar
    - text: "I am not sure. Did you mean:"
  utter_which:
    - text: "Há mais de um com esse nome. De qual se trata?"
      condition: *pt
    - text: "Под это название подходит несколько вариантов. Какой вы имеете в виду?"
      condition: *ru
    - text: "هناك أكثر من واحد بهذا الاسم. أيها تقصد؟"
      condition: *ar
    - text: "More than one has that name. Which do you mean?"
  utter_other_language:
    - text: "Só encontrei isto em {language_name}. Escolha para ver:"
      condition: *pt
    - text: "Нашлось только на другом языке ({language_name}). Выберите, чтобы прочитать:"
      condition: *ru
    - text: "لم أجد هذا إلا باللغة {language_name}. اختر لعرضه:"
      condition: *ar
    - text: "I found this only in {language_name}. Choose it to read it:"
  utter_intent:
    - text: "Numa conversa, a regra de {intent} responde a isto."
      condition: *pt
    - text: "В разговоре на это отвечает правило для {intent}."
      condition: *ru
    - text: "في المحادثة تجيب عن هذا قاعدة {intent}."
      condition: *ar
    - text: "In a conversation, the rule for {intent} answers this."
  utter_too_long:
    - text: "A mensagem é longa demais. Use até {limit} caracteres."
      condition: *pt
    - text: "Сообщение слишком длинное. Предел в символах: {limit}."
      condition: *ru
    - text: "الرسالة طويلة جدًا. الحد الأقصى لعدد الأحرف {limit}."
      condition: *ar
    - text: "That message is too long. Please keep it within {limit} characters."
  utter_too_fast:
    - text: "São muitas mensagens seguidas. Aguarde um minuto, por favor."
      condition: *pt
    - text: "Слишком много сообщений подряд. Пожалуйста, подождите минуту."
      condition: *ru
    - text: "رسائل كثيرة متتالية. يرجى الانتظار دقيقة."
      condition: *ar
    - text: "That is a lot of messages. Please wait a minute."
  utter_failure:
    - text: "Desculpe, algo deu errado do nosso lado. Tente de novo em instantes."
      condition: *pt
    - text: "Извините, у нас что-то пошло не так. Попробуйте чуть позже."
      condition: *ru
    - text: "عذرًا، حدث خطأ لدينا. حاول مرة أخرى بعد قليل."
      condition: *ar
    - text: "Sorry, something went wrong on our side. Please try again in a moment."
  utter_stale:
    - text: "Essa sugestão expirou. Faça a pergunta de novo, por favor."
      condition: *pt
    - text: "Эта подсказка устарела. Пожалуйста, задайте вопрос ещё раз."
      condition: *ru
    - text: "انتهت صلاحية هذا الاقتراح. يرجى طرح السؤال من جديد."
      condition: *ar
    - text: "That suggestion has expired. Please ask again."
  utter_media:
    - text: "Desculpe, só consigo ler texto. Pode escrever sua pergunta?"
      condition: *pt
    - text: "Извините, я понимаю только текст. Напишите, пожалуйста, свой вопрос."
      condition: *ru
    - text: "عذرًا، لا أفهم إلا النص. هل يمكنك كتابة سؤالك؟"
      condition: *ar
    - text: "Sorry, I can only read text. Could you type your question?"
  utter_source_faq:
    - text: "Fonte: perguntas frequentes, “{title}”"
      condition: *pt
    - text: "Источник: частые вопросы, «{title}»"
      condition: *ru
    - text: "المصدر: الأسئلة الشائعة، «{title}»"
      condition: *ar
    - text: "Source: FAQ, “{title}”"
  utter_source_wikipedia:
    - text: "Fonte: Wikipédia, “{title}” (CC BY-SA 4.0)"
      condition: *pt
    - text: "Источник: Википедия, «{title}» (CC BY-SA 4.0)"
      condition: *ru
    - text: "المصدر: ويكيبيديا، «{title}» (CC BY-SA 4.0)"
      condition: *ar
    - text: "Source: Wikipedia, “{title}” (CC BY-SA 4.0)"
  utter_source_sample:
    - text: "Fonte: página de exemplo “{title}”"
      condition: *pt
    - text: "Источник: страница-образец «{title}»"
      condition: *ru
    - text: "المصدر: صفحة نموذجية، «{title}»"
      condition: *ar
    - text: "Source: sample page “{title}”"
  utter_source_page:
    - text: "Fonte: “{title}”"
      condition: *pt
    - text: "Источник: «{title}»"
      condition: *ru
    - text: "المصدر: «{title}»"
      condition: *ar
    - text: "Source: “{title}”"
  utter_source_store:
    - text: "Fonte: base de conhecimento, “{title}”"
      condition: *pt
    - text: "Источник: база знаний, «{title}»"
      condition: *ru
    - text: "المصدر: قاعدة المعرفة، «{title}»"
      condition: *ar
    - text: "Source: knowledge base, “{title}”"
  utter_source_document:
    - text: "Fonte: “{title}”"
      condition: *pt
    - text: "Источник: «{title}»"
      condition: *ru
    - text: "المصدر: «{title}»"
      condition: *ar
    - text: "Source: “{title}”"
  utter_page:
    - text: "página {number}"
      condition: *pt
    - text: "стр. {number}"
      condition: *ru
    - text: "صفحة {number}"
      condition: *ar
    - text: "page {number}"
