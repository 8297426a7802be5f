#ifndef itkCLOutlineMacro_h
#define itkCLOutlineMacro_h

#include "itkSmartPointer.h"

#include <string>

/** Declares the device filter `name` as the wrapping's parser sees it: a direct subclass of ITK's filter.
 *
 * SWIG must wrap every class between two that it wraps, and the adapters' bases hold nothing else for Python. The
 * wrappers are compiled against the real class, so the compiler checks each member and makes each cast.
 */
#define itkCLOutlineMacro(space, name, superclass) \
  namespace space                                  \
  {                                                \
  template <typename... TArguments>                \
  class name : public superclass<TArguments...>    \
  {                                                \
  public:                                          \
    using Pointer = SmartPointer<name>;            \
    static Pointer                                 \
    New();                                         \
    bool                                           \
    RanOnDevice() const;                           \
    const std::string &                            \
    GetFallbackReason() const;                     \
    name(const name &) = delete;                   \
                                                   \
  protected:                                       \
    name();                                        \
    ~name() override;                              \
  };                                               \
  }

#endif
