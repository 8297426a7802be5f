#ifndef itkcl_KernelWatcher_h
#define itkcl_KernelWatcher_h

#include <cstdint>
#include <functional>
#include <string>

namespace itkcl
{
/** One variant of a kernel, as its driver describes it. */
struct KernelDescription
{
  std::string   name;
  std::string   files;         ///< As Program::GetName().
  std::size_t   largestGroup;  ///< Given its registers and local memory.
  std::size_t   groupMultiple; ///< The step in which a group's size is best chosen.
  std::uint64_t localBytes;    ///< For a group, without the LocalMemory arguments of a launch.
  std::uint64_t privateBytes;  ///< For a work-item. On most GPUs, what did not fit in registers.
};

/** While it lives, is told of each variant of a kernel that the calling thread is the first to launch on a queue. */
class KernelWatcher
{
public:
  using Callback = std::function<void(const KernelDescription &)>;

  /** `callback` must launch nothing. */
  explicit KernelWatcher(Callback callback);
  KernelWatcher(const KernelWatcher &) = delete;
  KernelWatcher &
  operator=(const KernelWatcher &) = delete;
  ~KernelWatcher();

private:
  Callback         m_Callback;
  const Callback * m_Outer;
};
} // namespace itkcl

#endif
