// Memory shared with OpenGL.
#pragma once

#include <cuda_runtime_api.h>

typedef unsigned GLuint, GLenum;

enum cudaGLDeviceList {
  cudaGLDeviceListAll = 1,
  cudaGLDeviceListCurrentFrame,
  cudaGLDeviceListNextFrame,
};
enum cudaGLMapFlags {
  cudaGLMapFlagsNone,
  cudaGLMapFlagsReadOnly,
  cudaGLMapFlagsWriteDiscard,
};

__TT_BEGIN_C
cudaError_t cudaGLGetDevices(unsigned *, int *, unsigned,
                             enum cudaGLDeviceList);
cudaError_t cudaGraphicsGLRegisterBuffer(cudaGraphicsResource_t *, GLuint,
                                         unsigned);
cudaError_t cudaGraphicsGLRegisterImage(cudaGraphicsResource_t *, GLuint,
                                        GLenum, unsigned);
cudaError_t cudaGLSetGLDevice(int);
cudaError_t cudaGLRegisterBufferObject(GLuint);
cudaError_t cudaGLUnregisterBufferObject(GLuint);
cudaError_t cudaGLSetBufferObjectMapFlags(GLuint, unsigned);
cudaError_t cudaGLMapBufferObject(void **, GLuint);
cudaError_t cudaGLMapBufferObjectAsync(void **, GLuint, cudaStream_t);
cudaError_t cudaGLUnmapBufferObject(GLuint);
cudaError_t cudaGLUnmapBufferObjectAsync(GLuint, cudaStream_t);
__TT_END_C
