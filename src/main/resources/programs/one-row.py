# {program.title}

# {program.input}
n, m, x, y = map(int, input().split())


# {program.controlled}
def controlled(i, j):
    return (i == x and j == y) or abs((i - x) * (j - y)) == 2


# {program.oneRow}
f = [0] * (m + 1)
f[0] = 1 #@start
for i in range(n + 1):
    for j in range(m + 1):
        if controlled(i, j):
            f[j] = 0 #@zero
        elif j > 0: #@side
            f[j] += f[j - 1] #@sum
print(f[m])
