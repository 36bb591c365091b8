// One training step of a small token classifier, whose weights and activations are cut from two blocks.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { size_t batch, length, width, vocabulary; float rate; } Config;
typedef struct { Config cfg; size_t count; float *weights, *grads, *moment, *acts; } Model;

void embed(float *out, const int *tokens, const float *table, size_t B, size_t T, size_t C) {
  for (size_t b = 0; b < B; b++) // parallel
    for (size_t t = 0; t < T; t++) // parallel
      memcpy(out + b * T * C + t * C, table + tokens[b * T + t] * C, C * sizeof(float));
}

void normalise(float *out, const float *in, int B, int T, int C) {
  for (int b = 0; b < B; b++) // parallel
    for (int t = 0; t < T; t++) { // parallel
      const float *x = in + b * T * C + t * C;
      float *y = out + b * T * C + t * C, squares = 0;
      for (int i = 0; i < C; i++) // reduction
        squares += x[i] * x[i];
      float scale = 1 / sqrtf(squares / C + 1e-5f);
      for (int i = 0; i < C; i++) // parallel
        y[i] = scale * x[i];
    }
}

void project(float *out, const float *in, const float *w, const float *bias, int rows, int C, int V) {
  enum { TILE = 4 };
  for (int first = 0; first < rows; first += TILE) // parallel
    for (int o = 0; o < V; o++) { // parallel
      float acc[TILE];
      for (int r = 0; r < TILE; r++) // parallel
        acc[r] = bias ? bias[o] : 0;
      for (int i = 0; i < C; i++) // reduction
        for (int r = 0; r < TILE; r++) // parallel
          acc[r] += in[(first + r) * C + i] * w[o * C + i];
      for (int r = 0; r < TILE; r++) // parallel
        out[(first + r) * V + o] = acc[r];
    }
}

double softmax_loss(float *logits, const int *targets, const Config *cfg) {
  double loss = 0;
  for (size_t n = 0; n < cfg->batch * cfg->length; n++) { // reduction: reduction(+ : loss)
    float *row = logits + n * cfg->vocabulary, top = -INFINITY, sum = 0;
    for (size_t v = 0; v < cfg->vocabulary; v++) // reduction
      top = fmaxf(top, row[v]);
    for (size_t v = 0; v < cfg->vocabulary; v++) { // reduction
      row[v] = expf(row[v] - top);
      sum += row[v];
    }
    for (size_t v = 0; v < cfg->vocabulary; v++) { // reduction
      float p = row[v] / sum;
      if (v == (size_t)targets[n])
        loss -= logf(p);
      row[v] = p - (v == (size_t)targets[n]);
    }
  }
  return loss;
}

void project_back(float *dw, float *dbias, const float *dout, const float *in, int B, int T, int C, int V) {
  for (int o = 0; o < V; o++) // parallel
    for (int b = 0; b < B; b++) // reduction
      for (int t = 0; t < T; t++) { // reduction
        float d = dout[b * T * V + t * V + o];
        if (dbias != NULL)
          dbias[o] += d;
        for (int i = 0; i < C; i++) // parallel
          dw[o * C + i] += in[b * T * C + t * C + i] * d;
      }
}

void update(Model *m) {
  for (size_t i = 0; i < m->count; i++) { // parallel
    m->moment[i] = 0.9f * m->moment[i] + m->grads[i];
    m->weights[i] -= m->cfg.rate * m->moment[i];
    m->grads[i] = 0;
  }
}

int main(void) {
  Model m = {.cfg = {8, 12, 16, 20, 0.01f}};
  size_t B = m.cfg.batch, T = m.cfg.length, C = m.cfg.width, V = m.cfg.vocabulary;
  size_t head = V * C, bias = head + V * C, normed = B * T * C, logits = 2 * normed;
  m.count = bias + V;
  m.weights = malloc(m.count * sizeof(float));
  m.grads = calloc(m.count, sizeof(float));
  m.moment = calloc(m.count, sizeof(float));
  m.acts = malloc((logits + B * T * V) * sizeof(float));
  int *text = malloc((B * T + 1) * sizeof(int));
  unsigned long long state = 7;
  for (size_t i = 0; i < m.count; i++) { // sequential
    state = state * 6364136223846793005ULL + 1;
    m.weights[i] = (state >> 40) / 16777216.f - 0.5f;
  }
  for (size_t i = 0; i <= B * T; i++) // parallel
    text[i] = i * i % V;
  for (int step = 0; step < 4; step++) {
    embed(m.acts, text, m.weights, B, T, C);
    normalise(m.acts + normed, m.acts, B, T, C);
    project(m.acts + logits, m.acts + normed, m.weights + head, m.weights + bias, B * T, C, V);
    printf("%.2f\n", softmax_loss(m.acts + logits, text + 1, &m.cfg));
    project_back(m.grads + head, m.grads + bias, m.acts + logits, m.acts + normed, B, T, C, V);
    update(&m);
  }
}
