// static-only: a library, with no main
static texture<float> faces;

__global__ void packFace(float *out) { out[threadIdx.x] = tex1Dfetch(faces, threadIdx.x); }

// No other file could instantiate this for the reference above.
template <typename T> void bindFaces(const T *face, int n) {
  cudaBindTexture(nullptr, faces, face, n * sizeof(T));
}

void pack(const float *face, float *out, int n) {
  bindFaces(face, n);
  packFace<<<1, n>>>(out);
}
