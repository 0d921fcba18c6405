// The texture is given the bytes of a row as its pitch, while the rows were allocated and copied at the padded pitch.
// runtime-miss: it keeps no record of the pitch of a copy
#include <cuda_runtime.h>
#include <vector>

template <typename T>
class DeviceGrid {
 public:
  DeviceGrid(int cols, int rows) : cols_(cols), rows_(rows) { cudaMallocPitch(&data_, &pitch_, rowBytes(), rows); }
  DeviceGrid(const DeviceGrid &) = delete;
  ~DeviceGrid() { cudaFree(data_); }
  void upload(const std::vector<T> &v) { cudaMemcpy2D(data_, pitch_, v.data(), rowBytes(), rowBytes(), rows_, cudaMemcpyHostToDevice); }
  T *data() const { return data_; }
  int cols() const { return cols_; }
  int rows() const { return rows_; }
  size_t rowBytes() const { return cols_ * sizeof(T); }
  size_t strideBytes() const { return pitch_; }

 private:
  T *data_ = nullptr;
  size_t pitch_ = 0;
  int cols_, rows_;
};

__global__ void northSlope(cudaTextureObject_t terrain, float *slope, int cols) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  if (x < cols) slope[y * cols + x] = tex2D<float>(terrain, x, y + 1) - tex2D<float>(terrain, x, y);
}

int main() {
  DeviceGrid<float> terrain(1000, 600);
  std::vector<float> heights(terrain.cols() * terrain.rows());
  for (size_t i = 0; i < heights.size(); ++i) heights[i] = 0.01f * i;
  terrain.upload(heights);

  cudaResourceDesc res = {};
  res.resType = cudaResourceTypePitch2D;
  res.res.pitch2D.devPtr = terrain.data();
  res.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  res.res.pitch2D.width = terrain.cols();
  res.res.pitch2D.height = terrain.rows();
  res.res.pitch2D.pitchInBytes = terrain.rowBytes();
  cudaTextureDesc desc = {};
  desc.addressMode[0] = desc.addressMode[1] = cudaAddressModeClamp;
  cudaTextureObject_t tex;
  cudaCreateTextureObject(&tex, &res, &desc, nullptr); // expect: texture-extent

  float *slope;
  cudaMalloc(&slope, heights.size() * sizeof(float));
  northSlope<<<dim3((terrain.cols() + 255) / 256, terrain.rows()), 256>>>(tex, slope, terrain.cols());
  cudaMemcpy(heights.data(), slope, heights.size() * sizeof(float), cudaMemcpyDeviceToHost);
  cudaDestroyTextureObject(tex);
  cudaFree(slope);
}
