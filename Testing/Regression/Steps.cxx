#include "Steps.h"

namespace itkcl::test
{
void
Step::Take(const std::string & name, const std::function<void(double)> & set)
{
  if (const auto node = parameters.extract(name))
  {
    set(std::stod(node.mapped()));
  }
}

std::map<std::string, std::function<AnyImage(const AnyImage &, Step &)>> &
GetSteps()
{
  static std::map<std::string, std::function<AnyImage(const AnyImage &, Step &)>> steps;
  return steps;
}
} // namespace itkcl::test
