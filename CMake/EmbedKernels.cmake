# itkcl_embed_kernels(TARGET FILE.cl...)
# Gives TARGET a header itkcl/kernels/FILE.h for each file, whose itkcl::kernels::FILE() returns its text.
# Run as a script, this file writes one such header.

if(CMAKE_SCRIPT_MODE_FILE)
  cmake_path(GET SOURCE STEM name)
  file(READ ${SOURCE} text)
  file(WRITE ${HEADER}
    "// Generated from ${name}.cl.
#pragma once
#include \"itkcl/Program.h\"
namespace itkcl::kernels
{
inline const KernelSource &
${name}()
{
  // Never destroyed, since a filter may run during exit.
  static const auto * const source = new KernelSource(\"${name}.cl\", R\"itkcl_kernel(${text})itkcl_kernel\");
  return *source;
}
} // namespace itkcl::kernels
")
  return()
endif()

function(itkcl_embed_kernels target)
  set(directory ${CMAKE_CURRENT_BINARY_DIR}/${target}Kernels)
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM name)
    set(header ${directory}/itkcl/kernels/${name}.h)
    add_custom_command(
      OUTPUT ${header}
      COMMAND ${CMAKE_COMMAND} -DSOURCE=${source} -DHEADER=${header} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${source} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Embedding ${name}.cl"
      VERBATIM
    )
    target_sources(${target} PRIVATE ${header})
  endforeach()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${directory}>)
endfunction()
