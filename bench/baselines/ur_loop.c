// A plain hand-written loop for the UR learner with idle decay, as a yardstick.
//   ur_loop FILE STEPS
// FILE is in the HG-in-R layout, with two rows a word and nine constraints.
// Prints the seconds spent in the loop, then the weights.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { K = 9, MOST_ROWS = 100000, INTERVAL = 50000 };
static double marks[MOST_ROWS][K], split[MOST_ROWS], lexical[MOST_ROWS], weights[K];
static int alias[MOST_ROWS], small[MOST_ROWS], large[MOST_ROWS];
static long heard[MOST_ROWS / 2];

static double uniform(void) {
  static uint64_t state = 88172645463325252u;
  state ^= state << 13, state ^= state >> 7, state ^= state << 17;
  return (state >> 11) * 0x1p-53;
}

int main(int argc, char **argv) {
  FILE *file = argc == 3 ? fopen(argv[1], "r") : NULL;
  if (!file || fscanf(file, "%*[^\n]") == EOF) return 2;
  int rows = 0, smalls = 0, larges = 0;
  double share, tokens, total = 0;
  for (; rows < MOST_ROWS && fscanf(file, "%*s %*s %lf %lf", &share, &tokens) == 2; rows++) {
    total += split[rows] = share * tokens;
    for (int k = 0; k < K; k++)
      if (fscanf(file, "%lf", &marks[rows][k]) != 1) return 2;
  }
  for (int row = 0; row < rows; row++) {
    alias[row] = row;
    if ((split[row] *= rows / total) < 1) small[smalls++] = row;
    else large[larges++] = row;
  }
  while (smalls && larges) {
    int needy = small[--smalls], donor = alias[needy] = large[larges - 1];
    if ((split[donor] -= 1 - split[needy]) < 1) small[smalls++] = large[--larges];
  }

  clock_t start = clock();
  for (long step = 1, steps = atol(argv[2]); step <= steps; step++) {
    double point = uniform() * rows;
    int slot = point, observed = point - slot < split[slot] ? slot : alias[slot];
    int rival = observed ^ 1;
    heard[observed / 2] = step;
    double lead = lexical[observed] - lexical[rival];
    for (int k = 0; k < K; k++) lead += weights[k] * (marks[rival][k] - marks[observed][k]);
    if (uniform() * (1 + exp(-lead)) >= 1) {
      for (int k = 0; k < K; k++)
        weights[k] = fmax(0, weights[k] + 0.01 * (marks[rival][k] - marks[observed][k]));
      lexical[observed] = lexical[observed] > 0 ? lexical[observed] + 0.01 : 10;
      lexical[rival] = fmax(0, lexical[rival] - 0.01);
    }
    if (step % INTERVAL == 0)
      for (int row = 0; row < rows; row++)
        lexical[row] = fmax(0, lexical[row] - 0.0001 * (step - heard[row / 2]));
  }
  printf("%f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
  for (int k = 0; k < K; k++) printf("%.3f ", weights[k]);
}
