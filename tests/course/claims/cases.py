import clfteach as ct

from ...helpers import counts
from ..figures import Page
from ..stories import positives

page = Page()

spam_a = counts(*page.supposed("Model A 390 20 10 580"))
spam_b = counts(*page.supposed("Model B 340 1 60 599"))
for model in (spam_a, spam_b):
    page.claim("gets {} emails, and {} are spam", model.total, positives(model))

screen_a = counts(*page.supposed("Model A 24 20 16 1,940"))
screen_b = counts(*page.supposed("Model B 38 196 2 1,764"))
for model in (screen_a, screen_b):
    page.claim("screens {} people, and {} have", model.total, positives(model))

miss, block = page.supposed("A missed fraud costs $400, and blocking an honest payment costs $10")
card_costs = ct.Costs(fp=block, fn=miss)
card_a = counts(*page.supposed("Model A 30 20 20 9,930"))
card_b = counts(*page.supposed("Model B 45 300 5 9,650"))
for model in (card_a, card_b):
    page.claim("sees {} payments, and {} are fraud", model.total, positives(model))

photo_a = counts(*page.supposed("Model A 99 21 1 79"))
photo_b = counts(*page.supposed("Model B 85 6 15 94"))
for model in (photo_a, photo_b):
    page.claim("files {} holiday photos", model.total)
