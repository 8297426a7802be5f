#ifndef itkcl_KernelLog_h
#define itkcl_KernelLog_h

#include "itkcl/Scalar.h"

#include <string>
#include <vector>

/** \file
 * The host's side of KernelLog.cl. While the log is on, by SetKernelLog() or a KernelLogCapture, programs are compiled
 * with their messages and checks, and a launch of a kernel that takes the log waits for it and reads it.
 */

namespace itkcl
{
/** An assertion or a bounds check failed. That is a fault in a kernel, so no filter falls back from it. */
class KernelFailure : public Error
{
public:
  using Error::Error;
};

/** One message from one work-item. */
struct KernelRecord
{
  std::string         kernel;
  std::string         place;    ///< "Name.cl:12"
  std::uint64_t       workItem; ///< Its global number.
  std::string         message;  ///< The text, with the values formatted.
  std::vector<Scalar> values;
};

/** Switches the log on for the calling thread while it lives, and keeps what would be printed on stderr. */
class KernelLogCapture
{
public:
  /** The most records that one launch can leave. */
  static constexpr std::size_t Capacity = 4096;

  KernelLogCapture();
  KernelLogCapture(const KernelLogCapture &) = delete;
  KernelLogCapture &
  operator=(const KernelLogCapture &) = delete;
  ~KernelLogCapture();

  /** By launch, then by work-item, then as written. */
  const std::vector<KernelRecord> &
  GetRecords() const
  {
    return m_Records;
  }

  /** How many records found the log full. */
  std::uint64_t
  GetDroppedCount() const
  {
    return m_DroppedCount;
  }

private:
  friend class LaunchLog;

  KernelLogCapture *        m_Outer;
  std::vector<KernelRecord> m_Records;
  std::uint64_t             m_DroppedCount{};
};
} // namespace itkcl

#endif
