// The texture is remade whenever the scratch matrix has moved or changed its size.
// static-only: it needs OpenCV
#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>

__global__ void harrisLite(cudaTextureObject_t img, cv::cuda::PtrStepSzf score) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= score.cols || y >= score.rows) return;
  float gx = tex2D<float>(img, x + 1.5f, y + 0.5f) - tex2D<float>(img, x - 0.5f, y + 0.5f);
  float gy = tex2D<float>(img, x + 0.5f, y + 1.5f) - tex2D<float>(img, x + 0.5f, y - 0.5f);
  score(y, x) = fabsf(gx * gy);
}

class CornerScorer {
public:
  ~CornerScorer() {
    if (tex_) cudaDestroyTextureObject(tex_);
  }

  cv::Mat score(const cv::Mat &frame) {
    const uchar *before = scratch_.data;
    const cv::Size sizeBefore = scratch_.size();
    cv::cuda::ensureSizeIsEnough(frame.size(), CV_32FC1, scratch_);
    scratch_.upload(frame);
    if (!tex_ || scratch_.data != before || scratch_.size() != sizeBefore) bind();
    score_.create(frame.size(), CV_32FC1);
    harrisLite<<<dim3(cv::divUp(frame.cols, 32), cv::divUp(frame.rows, 8)), dim3(32, 8)>>>(tex_, score_);
    cv::Mat out;
    score_.download(out);
    return out;
  }

private:
  void bind() {
    if (tex_) cudaDestroyTextureObject(tex_);
    cudaResourceDesc r = {};
    r.resType = cudaResourceTypePitch2D;
    r.res.pitch2D.devPtr = scratch_.ptr();
    r.res.pitch2D.desc = cudaCreateChannelDesc<float>();
    r.res.pitch2D.width = scratch_.cols;
    r.res.pitch2D.height = scratch_.rows;
    r.res.pitch2D.pitchInBytes = scratch_.step;
    cudaTextureDesc t = {};
    t.addressMode[0] = t.addressMode[1] = cudaAddressModeClamp;
    cudaCreateTextureObject(&tex_, &r, &t, nullptr);
  }

  cv::cuda::GpuMat scratch_, score_;
  cudaTextureObject_t tex_ = 0;
};

int main() {
  CornerScorer scorer;
  cv::Mat preview(480, 640, CV_32FC1, cv::Scalar(0.25)), still(1080, 1920, CV_32FC1, cv::Scalar(0.5));
  double total = cv::sum(scorer.score(preview))[0];
  total += cv::sum(scorer.score(still))[0];
  return total > 0;
}
