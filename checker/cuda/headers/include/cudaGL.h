// Memory shared with OpenGL, in the driver API.
#pragma once

#include <cuda.h>

typedef unsigned GLuint, GLenum;

__TT_BEGIN_C
CUresult cuGraphicsGLRegisterBuffer(CUgraphicsResource *, GLuint, unsigned);
CUresult cuGraphicsGLRegisterImage(CUgraphicsResource *, GLuint, GLenum,
                                   unsigned);
CUresult cuGLCtxCreate(CUcontext *, unsigned, CUdevice);
CUresult cuGLRegisterBufferObject(GLuint);
CUresult cuGLUnregisterBufferObject(GLuint);
CUresult cuGLMapBufferObject(CUdeviceptr *, size_t *, GLuint);
CUresult cuGLUnmapBufferObject(GLuint);
__TT_END_C
