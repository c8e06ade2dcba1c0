import clfteach as ct

from ..figures import Page
from ..stories import always_no, always_yes, dozen, mistakes, positives
from .cases import card_a, card_b, card_costs, photo_a, photo_b, screen_a, screen_b, spam_a, spam_b

page = Page()

page.claim("B has precision {} and recall {}", ct.precision(spam_b), ct.recall(spam_b))
page.claim("against A's {} and {}. B loses", ct.precision(spam_a), ct.recall(spam_a))
page.claim("loses {} fewer wanted emails", spam_a.fp - spam_b.fp)
page.claim("lets {} more spams", spam_b.fn - spam_a.fn)
page.claim("a perfect TNR and a recall of {}", ct.recall(always_no(spam_a)))
page.claim("more accurate” ({} against {})", ct.accuracy(spam_a), ct.accuracy(spam_b))

page.claim("B has recall {} and TNR {}", ct.recall(screen_b), ct.tnr(screen_b))
page.claim("against A's {} and {}. It finds", ct.recall(screen_a), ct.tnr(screen_a))
page.claim("finds {} more patients", screen_b.tp - screen_a.tp)
page.claim("for {} more needless", screen_b.fp - screen_a.fp)
page.claim("everyone healthy is {} accurate", ct.accuracy(always_no(screen_a)))
page.claim("finds all {}, and means a second test for all {}", positives(screen_a), screen_a.total)
page.claim("precision is only {}", ct.precision(screen_b))

page.claim("A costs {} and B costs {}", card_costs(card_a), card_costs(card_b))
page.claim("Blocking nothing costs {}", card_costs(always_no(card_a)))
page.claim("blocking everything {}", card_costs(always_yes(card_a)))
page.claim("picks A ({} against {})", ct.f1(card_a), ct.f1(card_b))

page.claim("B has {} and A has {}", ct.accuracy(photo_b), ct.accuracy(photo_a))
for baseline in (always_yes(photo_a), always_no(photo_a)):
    page.claim("either baseline has {}", ct.accuracy(baseline))
page.claim("one photo in {}", photo_a.total)
page.claim("F1 is higher” ({} against {})", ct.f1(photo_a), ct.f1(photo_b))
page.claim("A needs {}, and B {}", mistakes(photo_a), mistakes(photo_b))

page.claim("TP {}: Ana", dozen.tp)
page.claim("FN {}: Dara. FP {}: Chen", dozen.fn, dozen.fp)
page.claim("TN {}: Eli", dozen.tn)
