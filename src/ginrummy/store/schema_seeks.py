"""seeks"""
