// The padded copy dies with the helper, so the allocator may hand its block to the output.
// static-only: it needs PyTorch
#include <ATen/cuda/CUDAContext.h>
#include <torch/extension.h>

// Textures have no three-component texels: pad xyz to xyzw.
static torch::Tensor pad_to_float4(const torch::Tensor &xyz) {
  torch::Tensor padded = torch::zeros({xyz.size(0), 4}, xyz.options().dtype(torch::kFloat));
  padded.narrow(1, 0, 3).copy_(xyz);
  return padded;
}

static cudaTextureObject_t vertex_texture(const torch::Tensor &xyz) {
  torch::Tensor padded = pad_to_float4(xyz);
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = padded.data_ptr<float>();
  res.res.linear.desc = cudaCreateChannelDesc<float4>();
  res.res.linear.sizeInBytes = padded.size(0) * sizeof(float4);
  cudaTextureDesc desc = {};
  cudaTextureObject_t tex = 0;
  AT_CUDA_CHECK(cudaCreateTextureObject(&tex, &res, &desc, nullptr));
  return tex;
}

__global__ void edge_length_kernel(cudaTextureObject_t verts, const int64_t *edges, float *length, int count) {
  int e = blockIdx.x * blockDim.x + threadIdx.x;
  if (e >= count) return;
  float4 a = tex1Dfetch<float4>(verts, int(edges[2 * e])), b = tex1Dfetch<float4>(verts, int(edges[2 * e + 1]));
  length[e] = norm3df(a.x - b.x, a.y - b.y, a.z - b.z);
}

torch::Tensor edge_lengths(torch::Tensor verts, torch::Tensor edges) {
  TORCH_CHECK(verts.is_cuda() && edges.is_cuda() && edges.is_contiguous() && edges.size(0) > 0);
  cudaTextureObject_t tex = vertex_texture(verts);
  const int count = edges.size(0);
  auto length = torch::zeros({count}, verts.options().dtype(torch::kFloat));
  auto stream = at::cuda::getCurrentCUDAStream();
  edge_length_kernel<<<(count + 127) / 128, 128, 0, stream>>>(tex, edges.data_ptr<int64_t>(), length.data_ptr<float>(), count); // expect: texture-lifetime
  AT_CUDA_CHECK(cudaStreamSynchronize(stream));
  AT_CUDA_CHECK(cudaDestroyTextureObject(tex));
  return length;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("edge_lengths", &edge_lengths); }
