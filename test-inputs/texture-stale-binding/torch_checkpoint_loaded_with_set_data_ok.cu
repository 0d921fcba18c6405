// The checkpoint is copied into the table's own storage.
// static-only: it needs PyTorch
#include <ATen/cuda/CUDAContext.h>
#include <torch/extension.h>

namespace py = pybind11;

__global__ void encode_kernel(cudaTextureObject_t table, const int3 *cells, float2 *features, int n, unsigned mask) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const unsigned slot = (cells[i].x ^ cells[i].y * 2654435761u ^ cells[i].z * 805459861u) & mask;
  features[i] = tex1Dfetch<float2>(table, slot);
}

class HashGrid {
 public:
  explicit HashGrid(int log2_size) : size_(1 << log2_size) {
    table_ = torch::empty({size_, 2}, torch::dtype(torch::kFloat).device(torch::kCUDA)).uniform_(-1e-4, 1e-4);
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeLinear;
    res.res.linear.devPtr = table_.data_ptr();
    res.res.linear.desc = cudaCreateChannelDesc<float2>();
    res.res.linear.sizeInBytes = size_ * sizeof(float2);
    cudaTextureDesc sampler = {};
    AT_CUDA_CHECK(cudaCreateTextureObject(&texture_, &res, &sampler, nullptr));
  }
  HashGrid(const HashGrid &) = delete;
  ~HashGrid() {
    cudaDeviceSynchronize();
    cudaDestroyTextureObject(texture_);
  }

  void load_state(const torch::Tensor &saved) {
    TORCH_CHECK(saved.sizes() == table_.sizes(), "wrong checkpoint");
    torch::NoGradGuard no_grad;
    torch::Tensor staged = saved.to(table_.options()).clone();
    table_.copy_(staged);
  }

  torch::Tensor encode(torch::Tensor cells) const {
    cells = cells.to(table_.device(), torch::kInt).contiguous();
    const int n = cells.size(0);
    auto features = table_.new_empty({n, 2});
    encode_kernel<<<(n + 255) / 256, 256, 0, at::cuda::getCurrentCUDAStream()>>>(
        texture_, (const int3 *)cells.data_ptr<int>(), (float2 *)features.data_ptr<float>(), n, size_ - 1);
    return features;
  }

 private:
  int64_t size_;
  torch::Tensor table_;
  cudaTextureObject_t texture_ = 0;
};

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) {
  py::class_<HashGrid>(m, "HashGrid").def(py::init<int>()).def("load_state", &HashGrid::load_state).def("encode", &HashGrid::encode);
}
