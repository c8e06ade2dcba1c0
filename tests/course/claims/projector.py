import clfteach as ct

from ..figures import Page
from ..stories import churn, costs, doodads, harmonic_mean, ship_everything

page = Page()

page.claim("It is {} accurate", ct.accuracy(churn))
page.claim("The {} model met {} customers", ct.accuracy(churn), churn.total)
page.supposed("Can accuracy pass 90% with TNR below 20%?")
page.claim("sorts {} doodads", doodads.total)
page.claim("The model's precision is {}", ct.precision(doodads))
rates = page.supposed("Precision is 100% and recall is 10%")
page.claim("Precision {} and recall {} give {}", *rates, harmonic_mean(*rates))
page.claim("doodad model's F1 is {}", ct.f1(doodads))
page.claim("defective doodad (FP): {}", costs.fp)
page.claim("good one (FN): {}", costs.fn)
page.claim("The model has {} FP and {} FN", doodads.fp, doodads.fn)
page.claim("Shipping everything has {} FP", ship_everything.fp)
page.claim("A model is {} accurate", ct.accuracy(churn))
