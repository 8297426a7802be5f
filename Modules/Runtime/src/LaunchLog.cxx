#include "LaunchLog.h"

#include "LogFormat.h"
#include "ProgramCache.h"
#include "Text.h"
#include "itkcl/KernelLog.h"
#include "itkcl/Settings.h"

#include <array>
#include <cctype>
#include <cstdio>
#include <utility>

namespace itkcl
{
namespace
{
/** These structs have twins in KernelLog.cl. */
struct LogRecord
{
  cl_ulong                 workItem;
  cl_ulong                 valueCount;
  std::array<cl_ulong, 16> values;
  std::array<cl_uchar, 16> types;
  std::array<char, 224>    text;
};

struct LogHeader
{
  cl_uint   capacity;
  cl_uint   recordCount;
  cl_uint   recordCountWraps;
  cl_uint   failureCount;
  LogRecord firstFailure;
};

thread_local KernelLogCapture * capture = nullptr;

/** The message is not yet formatted. Nothing in `raw` is trusted, since a faulty kernel may write anywhere. */
KernelRecord
Decode(const LogRecord & raw, const Program & program, const char * kernel)
{
  const std::string text(raw.text.begin(), std::find(raw.text.begin(), raw.text.end(), '\0'));
  const std::size_t placeEnd = text.find('\n');
  KernelRecord      record{
    kernel, WithFileNames(text.substr(0, placeEnd), program), raw.workItem, text.substr(placeEnd + 1), {}
  };
  for (std::size_t i = 0; i < std::min<cl_ulong>(raw.valueCount, raw.values.size()); ++i)
  {
    if (raw.types[i] > static_cast<cl_uchar>(ScalarType::Float64))
    {
      throw KernelFailure(std::string("kernel ") + kernel + " overwrote its log");
    }
    record.values.emplace_back(static_cast<ScalarType>(raw.types[i]), &raw.values[i]);
  }
  return record;
}

KernelRecord
DecodeMessage(const LogRecord & raw, const Program & program, const char * kernel)
{
  KernelRecord record = Decode(raw, program, kernel);
  try
  {
    record.message = FormatLogMessage(record.message, record.values);
  }
  catch (const Error & error)
  {
    throw KernelFailure("kernel " + record.kernel + ", " + record.place + ": " + error.what());
  }
  if (raw.valueCount > record.values.size())
  {
    record.message += " and " + std::to_string(raw.valueCount - record.values.size()) + " more";
  }
  return record;
}

std::string
Heading(const KernelRecord & record, std::size_t groupSize)
{
  return "kernel " + record.kernel + ", " + record.place + ", work-item " +
         std::to_string(record.workItem % groupSize) + " of group " + std::to_string(record.workItem / groupSize) +
         ": ";
}

std::string
DescribeFailure(const KernelRecord & failure)
{
  if (failure.values.size() != 2)
  {
    return "the assertion `" + failure.message + "` failed";
  }
  return "the index `" + failure.message + "` " + FormatLogMessage("is %d, outside [0, %d)", failure.values);
}
} // namespace

KernelLogCapture::KernelLogCapture()
  : m_Outer(std::exchange(capture, this))
{}

KernelLogCapture::~KernelLogCapture()
{
  capture = m_Outer;
}

bool
LaunchLog::IsOn()
{
  return capture != nullptr || GetKernelLog();
}

bool
LaunchLog::IsTakenBy(const std::string & kernel, const std::string & text)
{
  // A program that comes from a binary cannot be asked for its parameters' types.
  const std::string head = kernel + "(";
  for (std::size_t at = text.find(head); at != std::string::npos; at = text.find(head, at + 1))
  {
    const bool  isWholeName = at > 0 && std::isspace(static_cast<unsigned char>(text[at - 1])) != 0;
    std::size_t lastParameter = at + head.size();
    for (std::size_t i = lastParameter, depth = 1; depth > 0 && i < text.size(); ++i)
    {
      depth += (text[i] == '(' ? 1 : 0) - (text[i] == ')' ? 1 : 0);
      lastParameter = depth == 1 && text[i] == ',' ? i + 1 : lastParameter;
    }
    if (isWholeName && Trimmed(text.substr(lastParameter, 256)).rfind("KernelLog ", 0) == 0)
    {
      return true;
    }
  }
  return false;
}

LaunchLog::LaunchLog(const cl::Context & context, cl::CommandQueue queue)
  : m_Queue(std::move(queue))
  , m_Buffer(Create<cl::Buffer>("allocate the kernel log",
                                context,
                                CL_MEM_READ_WRITE,
                                sizeof(LogHeader) + KernelLogCapture::Capacity * sizeof(LogRecord),
                                nullptr))
{
  static constexpr LogHeader empty{ KernelLogCapture::Capacity, 0, 0, 0, {} };
  Check(m_Queue.enqueueWriteBuffer(m_Buffer, CL_FALSE, 0, sizeof(empty), &empty), "clear the kernel log");
}

void
LaunchLog::Deliver(const Program & program, const char * kernel, std::size_t groupSize) const
{
  LogHeader header{};
  Check(m_Queue.enqueueReadBuffer(m_Buffer, CL_TRUE, 0, sizeof(header), &header), "read the kernel log");
  const std::uint64_t    written = std::uint64_t{ header.recordCountWraps } << 32 | header.recordCount;
  std::vector<LogRecord> raws(std::min<std::uint64_t>(written, KernelLogCapture::Capacity));
  const std::uint64_t    dropped = written - raws.size();
  if (!raws.empty())
  {
    Check(m_Queue.enqueueReadBuffer(m_Buffer, CL_TRUE, sizeof(header), raws.size() * sizeof(LogRecord), raws.data()),
          "read the kernel log");
  }

  std::stable_sort(raws.begin(), raws.end(), [](auto & a, auto & b) { return a.workItem < b.workItem; });
  for (const LogRecord & raw : raws)
  {
    KernelRecord record = DecodeMessage(raw, program, kernel);
    if (capture != nullptr)
    {
      capture->m_Records.push_back(std::move(record));
    }
    else
    {
      std::fprintf(stderr, "itkcl: %s%s\n", Heading(record, groupSize).c_str(), record.message.c_str());
    }
  }
  if (capture != nullptr)
  {
    capture->m_DroppedCount += dropped;
  }
  else if (dropped != 0)
  {
    std::fprintf(
      stderr, "itkcl: kernel %s: %s more records found the log full\n", kernel, std::to_string(dropped).c_str());
  }

  if (header.firstFailure.text[0] != '\0')
  {
    const KernelRecord failure = Decode(header.firstFailure, program, kernel);
    throw KernelFailure(
      Heading(failure, groupSize) + DescribeFailure(failure) +
      (header.failureCount > 1 ? "; " + std::to_string(header.failureCount) + " checks failed in all" : ""));
  }
}
} // namespace itkcl
