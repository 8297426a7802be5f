# Copy this file to Modules/Remote in ITK's source, and configure ITK with
#   -DModule_CLFilters=ON -DModule_CLFilters_GIT_REPOSITORY=<the URL or folder of this repository>
# Module_CLFilters_GIT_TAG picks another revision. If it is empty, ITK takes Modules/Remote/CLFilters as it finds it.

set(Module_CLFilters_GIT_REPOSITORY "" CACHE STRING "Where to clone the remote module CLFilters from")
mark_as_advanced(Module_CLFilters_GIT_REPOSITORY)

itk_fetch_module(CLFilters "ITK's image filters on any OpenCL device, with the same results."
  MODULE_COMPLIANCE_LEVEL 2
  GIT_REPOSITORY "${Module_CLFilters_GIT_REPOSITORY}"
  GIT_TAG origin/main
)
