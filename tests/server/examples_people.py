OF_NO_TABLE = {}


def about_table(code):
    return {}
