// static-only: a library, with no main
class Image {
public:
  float *data() const;
  int size() const;
};

texture<float> input;

__global__ void shift(float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i + 1 < n) out[i] = tex1Dfetch(input, i + 1);
}

void shiftLeft(const Image &image) {
  cudaBindTexture(0, input, image.data(), image.size() * sizeof(float));
  shift<<<(image.size() + 63) / 64, 64>>>(image.data(), image.size()); // expect: texture-write-read
}
