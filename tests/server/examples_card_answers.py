from app.test_sent_cards import FIRST_KIND_OF_LINK

_MARKED = {"cards": FIRST_KIND_OF_LINK, "mark": "0" * 20}

OF_NO_TABLE = {
    "card_answers.sender": [_MARKED],
    "card_answers.play": [_MARKED | {"name": "A"}],
    "card_answers.unseen": [{}],
    "card_answers.to_link": [{"mark": "0" * 20}],
}


def about_table(code):
    return {
        "card_answers.link": [{"code": code, "number": 0, "name": "A"}],
        "card_answers.told": [{"code": code}],
        "card_answers.see": [{"codes": [code]}],
    }
