import clfteach as ct

from ..figures import Page
from ..stories import churn

page = Page()

page.claim("Is {} good?", ct.accuracy(churn))
