# {program.title}

# {program.input}
n, m, x, y = map(int, input().split())


# {program.controlled}
def controlled(i, j):
    return (i == x and j == y) or abs((i - x) * (j - y)) == 2


# {program.twoRows}
f = [[0] * (m + 1) for _ in range(2)]
for i in range(n + 1):
    for j in range(m + 1):
        if controlled(i, j):
            f[i % 2][j] = 0 #@zero
        elif i == 0 and j == 0:
            f[i % 2][j] = 1 #@start
        elif i == 0:
            f[i % 2][j] = f[i % 2][j - 1] #@top
        elif j == 0:
            f[i % 2][j] = f[(i - 1) % 2][j] #@side
        else:
            f[i % 2][j] = f[(i - 1) % 2][j] + f[i % 2][j - 1] #@sum
print(f[n % 2][m])
