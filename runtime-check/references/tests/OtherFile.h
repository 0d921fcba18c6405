// What ScopeTest.cu calls in other files, each of which has references too.
#ifndef TTIDY_RUNTIME_CHECK_REFERENCES_TESTS_OTHERFILE_H
#define TTIDY_RUNTIME_CHECK_REFERENCES_TESTS_OTHERFILE_H

template <class T> struct Member {
  static texture<T> Texture;
};
template <class T> texture<T> Member<T>::Texture;

/// Binds that file's own "Twin".
cudaError_t bindOtherTwin(const float *Memory);
/// Fetches that file's "Twin" and Member<float>::Texture into two floats.
void fetchInOtherFile(float *Out);

// From a shared library, which has its own copy of the runtime.
textureReference &libraryTexture();
cudaError_t bindInLibrary(const float *Memory);
cudaError_t fetchInLibrary(float *Out);

#endif // TTIDY_RUNTIME_CHECK_REFERENCES_TESTS_OTHERFILE_H
