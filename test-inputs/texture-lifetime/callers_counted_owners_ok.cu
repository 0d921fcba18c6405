// static-only: it has no main
// The caller's counts decide which of two copies destroys the handle.
struct Owner {
  cudaTextureObject_t handle;
  int *count, *otherCount;
};

void releaseBoth(Owner &owner) {
  if (--*owner.count == 0) cudaDestroyTextureObject(owner.handle);
  if (--*owner.otherCount == 0) cudaDestroyTextureObject(owner.handle);
}
