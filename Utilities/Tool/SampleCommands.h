#ifndef itkcl_tool_SampleCommands_h
#define itkcl_tool_SampleCommands_h

#include "Samples.h"

namespace itkcl::tool
{
/** `itkcl kernels`. Returns whether no sample failed. */
bool
BuildKernels(const std::vector<Sample> & samples);

/** `itkcl check`. Returns whether no sample failed. */
bool
CheckResults(const std::vector<Sample> & samples);
} // namespace itkcl::tool

#endif
