#ifndef itkcl_OpenCL_h
#define itkcl_OpenCL_h

/** \file
 * OpenCL's handle types. The C++ bindings stay out of public headers, since a program may configure them otherwise.
 */

#ifndef CL_TARGET_OPENCL_VERSION
#  define CL_TARGET_OPENCL_VERSION 120
#endif
#include <CL/cl.h>

#endif
