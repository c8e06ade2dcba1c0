"""Four counts, and everything computed from them. The names here need no NumPy."""

from .costs import Costs
from .counts import CELLS, NO_STORY, Counts, baselines, headline, require_counts, words
from .intervals import interval
from .metric import AnyMetric, Metric, Ratio, as_metric
from .metrics import METRICS, Metrics, accuracy, chosen, f1, fpr, precision, prevalence, recall, tnr
