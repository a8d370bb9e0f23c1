"""An example of a custom intent. It needs three files in addition to this action:

- data/intents/outage.csv: the router's training examples for `check_outage`
- bot/outage/rules.yml: the rule that runs the action
- bot/outage/domain.yml: the action's name, and its responses in each language
"""

import json
import re
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

DISTRICT_NAMES = {
    "central": {"pt": "Centro", "ru": "Центральный", "ar": "الوسط", "en": "Central"},
    "north": {"pt": "Norte", "ru": "Северный", "ar": "الشمال", "en": "North"},
    "south": {"pt": "Sul", "ru": "Южный", "ar": "الجنوب", "en": "South"},
}
DISTRICT_PATTERNS = {
    "central": r"\b(centro|central|центр)|وسط",
    "north": r"\b(norte|north|север)|شمال",
    "south": r"\b(sul\b|south|южн|юг)|جنوب",
}


async def fetch_repair_hours(district: str) -> int | None:
    """Return None if `district` has no outage. The demo's data is fictional: query your status service here."""
    return {"north": 2}.get(district)


class CheckOutageAction(Action):
    def name(self) -> str:
        return "action_check_outage"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]) -> list[Any]:
        language = tracker.get_slot("language")
        text = tracker.latest_message["text"].lower()
        district_in_text = next((key for key, pattern in DISTRICT_PATTERNS.items() if re.search(pattern, text)), None)
        district = next(tracker.get_latest_entity_values("district"), district_in_text)
        if district is None:
            buttons = [
                {"title": names[language], "payload": "/check_outage" + json.dumps({"district": key})}
                for key, names in DISTRICT_NAMES.items()
            ]
            dispatcher.utter_message(response="utter_which_district", buttons=buttons)
        else:
            hours = await fetch_repair_hours(district)
            response = "utter_outage" if hours else "utter_no_outage"
            dispatcher.utter_message(response=response, district=DISTRICT_NAMES[district][language], hours=hours)
        return []
