texture<float> input;

__global__ void reverse(float *out) {
  out[threadIdx.x] = tex1Dfetch(input, 255 - threadIdx.x);
}

struct Table {
  explicit Table(const float *data) {
    cudaBindTexture(nullptr, input, data, 1024);
  }
  void apply(float *out) {
    reverse<<<1, 256>>>(out);
  }
};

void run(float *left, float *right, float *out) {
  Table first(left);
  first.apply(out);
  Table second(right);
  second.apply(out + 256);
}
