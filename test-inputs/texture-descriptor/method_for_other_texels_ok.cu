// Nothing asks for a texture on the image with three channels.
// static-only: a library without callers
template <class Pixel> struct Image {
  Pixel *data;
  size_t count;
  cudaTextureObject_t makeTexture() const {
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear.devPtr = data;
    resource.res.linear.desc = cudaCreateChannelDesc<Pixel>();
    resource.res.linear.sizeInBytes = count * sizeof(Pixel);
    cudaTextureDesc sampler = {};
    cudaTextureObject_t texture;
    cudaCreateTextureObject(&texture, &resource, &sampler, nullptr);
    return texture;
  }
};

Image<float3> colours;
