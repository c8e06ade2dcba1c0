import clfteach as ct

from ..figures import Page
from ..stories import always_yes, churn

page = Page()

page.claim("“Always yes” scores {}", ct.recall(always_yes(churn)))
