texture<float> nested;
__device__ float at(Real i) { return tex1Dfetch(byNamespace, i) + tex1Dfetch(nested, i); }
