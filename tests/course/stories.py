"""The stories and the plain arithmetic that several pages' claims share."""

import clfteach as ct


def positives(counts):
    return counts.tp + counts.fn


def negatives(counts):
    return counts.fp + counts.tn


def flagged(counts):
    return counts.tp + counts.fp


def right(counts):
    return counts.tp + counts.tn


def mistakes(counts):
    return counts.fp + counts.fn


def always_yes(counts):
    return ct.Counts(tp=positives(counts), fp=negatives(counts), fn=0, tn=0)


def always_no(counts):
    return ct.Counts(tp=0, fp=0, fn=positives(counts), tn=negatives(counts))


def with_mistakes(counts, *, fp, fn):
    """Another model on the same cases."""
    return ct.Counts(tp=positives(counts) - fn, fp=fp, fn=fn, tn=negatives(counts) - fp)


def plain_mean(a, b):
    return (a + b) / 2


def harmonic_mean(a, b):
    return 2 * a * b / (a + b)


churn = ct.examples.churn
dozen = ct.Counts(tp=6, fp=3, fn=1, tn=2)
screening = ct.Counts.from_rates(recall=0.99, tnr=0.99, prevalence=0.001, total=100_000)

doodads = ct.examples.doodads
ship_everything = always_yes(doodads)
doodad_scores = ct.examples.doodad_scores()
costs = ct.examples.doodad_costs
break_even = costs.fp / (costs.fp + costs.fn)

tumours = ct.examples.tumours()
bayes = ct.Counts.from_labels(tumours["diagnosis"], tumours["bayes"], positive="malignant")
logistic = ct.Counts.from_labels(tumours["diagnosis"], tumours["logistic"], positive="malignant")
penguins = ct.examples.penguins()


def sure_calls(model, sureness):
    """A model's counts on the tumours of which it is over this sure, one way or the other."""
    scores = ct.Scores(tumours["diagnosis"], tumours[f"{model}_score"], positive="malignant")
    high = scores.at(sureness)
    low = scores.at(1 - sureness)
    return ct.Counts(tp=high.tp, fp=high.fp, fn=low.fn, tn=low.tn)
