// static-only: a library, with no main
#include <cuda_runtime.h>
#include <utility>

texture<float> heightTex;

__global__ void erode(float *out, int count) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  if (i + 1 < count) out[i] = fminf(tex1Dfetch(heightTex, i), tex1Dfetch(heightTex, i + 1));
}

class Terrain {
public:
  void step();

private:
  float *m_height, *m_next;
  int m_count;
};

void Terrain::step() {
  cudaBindTexture(0, heightTex, m_height, m_count * sizeof(float));
  erode<<<(m_count + 63) / 64, 64>>>(m_next, m_count);
  std::swap(m_height, m_next);
}
