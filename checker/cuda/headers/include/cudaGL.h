// Memory shared with OpenGL, in the driver API.
#pragma once

#include <cuda.h>

typedef unsigned GLuint, GLenum;

typedef enum CUGLDeviceList_enum {
  CU_GL_DEVICE_LIST_ALL = 1,
  CU_GL_DEVICE_LIST_CURRENT_FRAME,
  CU_GL_DEVICE_LIST_NEXT_FRAME,
} CUGLDeviceList;
typedef enum CUGLmap_flags_enum {
  CU_GL_MAP_RESOURCE_FLAGS_NONE,
  CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY,
  CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD,
} CUGLmap_flags;

__TT_BEGIN_C
CUresult cuGLInit(void);
CUresult cuGLGetDevices(unsigned *, CUdevice *, unsigned, CUGLDeviceList);
CUresult cuGLSetBufferObjectMapFlags(GLuint, unsigned);
CUresult cuGLMapBufferObjectAsync(CUdeviceptr *, size_t *, GLuint, CUstream);
CUresult cuGLUnmapBufferObjectAsync(GLuint, CUstream);
CUresult cuGraphicsGLRegisterBuffer(CUgraphicsResource *, GLuint, unsigned);
CUresult cuGraphicsGLRegisterImage(CUgraphicsResource *, GLuint, GLenum,
                                   unsigned);
CUresult cuGLCtxCreate(CUcontext *, unsigned, CUdevice);
CUresult cuGLRegisterBufferObject(GLuint);
CUresult cuGLUnregisterBufferObject(GLuint);
CUresult cuGLMapBufferObject(CUdeviceptr *, size_t *, GLuint);
CUresult cuGLUnmapBufferObject(GLuint);
__TT_END_C
