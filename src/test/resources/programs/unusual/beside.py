import os

with open(os.path.join(os.path.dirname(__file__), "zu.in")) as file:
    n, m, x, y = map(int, file.read().split())
row = [1] + [0] * m
for i in range(n + 1):
    for j in range(m + 1):
        closed = (i, j) == (x, y) or abs((i - x) * (j - y)) == 2
        row[j] = 0 if closed else row[j] + (row[j - 1] if j else 0)
with open("zu.out", "w") as file:
    print(row[m], file=file)
