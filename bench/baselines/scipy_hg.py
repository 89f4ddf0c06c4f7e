#!/usr/bin/python3
"""Harmonic Grammar weights of least sum, by SciPy's HiGHS: scipy_hg.py FILE

FILE has the columns input, output, probability, then the constraints. Prints the sum.
"""
import sys

import numpy as np
import pandas as pd
from scipy.optimize import linprog
from scipy.sparse import csr_matrix

table = pd.read_csv(sys.argv[1], sep="\t")
marks = table.iloc[:, 3:].to_numpy(float)
wins = table["probability"].to_numpy() > 0
differences = marks - marks[wins][pd.factorize(table["input"])[0]]
differences = differences[differences.any(axis=1)]
bound = -np.ones(len(differences))
print(linprog(np.ones(marks.shape[1]), -csr_matrix(differences), bound, bounds=(1, None)).fun)
