// static-only: a library, with no main
texture<float> table;

__global__ void total(float *out) {
  float sum = 0;
  for (int a = 0; a < 4; ++a)
    for (int b = 0; b < 4; ++b)
      for (int c = 0; c < 4; ++c)
        for (int d = 0; d < 4; ++d)
          for (int e = 0; e < 4; ++e)
            for (int f = 0; f < 4; ++f)
              for (int g = 0; g < 4; ++g)
                sum += tex1Dfetch(table, (3 - a) * 4096 + b * 1024 + c * 256 + d * 64 + e * 16 + f * 4 + g);
  *out = sum;
}

void sumTable(const float *values, float *out) {
  cudaBindTexture(nullptr, table, values, 16384 * sizeof(float));
  total<<<1, 1>>>(out);
}
