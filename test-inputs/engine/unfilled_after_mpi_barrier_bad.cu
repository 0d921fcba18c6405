// static-only: it calls a function that is not defined
texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

extern "C" int MPI_Barrier(int);

int main(int argc, char **argv) {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaBindTexture(0, tex, in, 4096);
  MPI_Barrier(0);
  smooth<<<4, 256>>>(out); // expect: texture-unfilled
  return cudaDeviceSynchronize();
}
