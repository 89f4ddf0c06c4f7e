#!/usr/bin/python3
"""Hidden-structure baseline: vectorised NumPy under SciPy's L-BFGS-B, with random restarts.

  scipy_hidden.py CANDIDATES LANGUAGES

CANDIDATES is a UR,SR,p,HR outline. LANGUAGES has a row of language, UR and SR for each attested
form. Each language starts from weights of 1, then from up to 100 random points in [0, 10], until
every attested form has a probability above 0.9.
"""
import json
import sys
import time

import numpy as np
import pandas as pd
from scipy.optimize import minimize

start = time.perf_counter()
table = pd.read_csv(sys.argv[1])
table[["UR", "SR"]] = table[["UR", "SR"]].ffill()
table = table.dropna(subset="HR")
violations = np.asfortranarray(table.iloc[:, 4:].fillna(0).to_numpy(float))
group = pd.factorize(table["UR"])[0]
firsts = np.flatnonzero(np.diff(group, prepend=-1))
form, forms = pd.factorize(table["UR"] + "\t" + table["SR"])
languages = pd.read_csv(sys.argv[2], sep="\t")
languages["form"] = forms.get_indexer(languages["UR"] + "\t" + languages["SR"])
read = time.perf_counter()


def softmax(harmony, firsts, group):
    top = np.maximum.reduceat(harmony, firsts)
    p = np.exp(harmony - top[group])
    z = np.add.reduceat(p, firsts)
    return p / z[group], top + np.log(z)


def learn(attested, rng):
    rows = np.flatnonzero(np.isin(form, attested))
    parses, parse_group = violations[rows], group[rows]
    parse_firsts = np.flatnonzero(np.diff(parse_group, prepend=-1))

    def surface(w):
        harmony = -(violations @ w)
        p, log_z = softmax(harmony, firsts, group)
        q, log_attested = softmax(harmony[rows], parse_firsts, parse_group)
        return log_attested - log_z, q @ parses - p @ violations

    def objective(w):
        log_p, gradient = surface(w)
        return -log_p.sum(), gradient

    size = violations.shape[1]
    for attempt in range(101):
        w = np.ones(size) if attempt == 0 else rng.uniform(0, 10, size)
        fit = minimize(objective, w, jac=True, method="L-BFGS-B", bounds=[(0, None)] * size)
        if surface(fit.x)[0].min() > np.log(0.9):
            return True, attempt + 1
    return False, 101


rng = np.random.default_rng(1)
results = [learn(rows["form"].to_numpy(), rng) for _, rows in languages.groupby("language")]
print(json.dumps({
    "readSeconds": read - start, "fitSeconds": time.perf_counter() - read,
    "learned": sum(ok for ok, _ in results), "starts": sum(n for _, n in results),
}))
