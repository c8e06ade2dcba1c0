import clfteach as ct

from ..figures import Page
from ..stories import always_no, always_yes, churn, negatives, positives, with_mistakes

page = Page()

page.claim("everything negative scores {}", ct.tnr(always_no(churn)))
page.claim("everything positive scores {}", ct.recall(always_yes(churn)))
(level,) = page.supposed("95% interval")
page.claim("in about {} of 100 test sets", 100 * level)

coin = with_mistakes(churn, fp=negatives(churn) / 2, fn=positives(churn) / 2)
page.claim("churn model's {} accuracy", ct.accuracy(churn))
page.claim("accuracy, at {} and {}", ct.balanced_accuracy(churn), ct.mcc(churn))
page.claim("guessing would score about {} and {}", ct.balanced_accuracy(coin), ct.mcc(coin))
