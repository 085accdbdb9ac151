"""card_answers"""
