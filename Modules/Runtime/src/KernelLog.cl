// Messages and checks from kernels. They compile to nothing unless the host defines KERNEL_LOG as 1, so their arguments
// must have no side effects. Follows Prelude.cl in every program.
//
// A kernel that uses them ends its parameters with `KernelLog kernelLog`, which the launcher supplies, and hands that
// to the functions that use them.
//
//   LOG(text), LOG1(format, a) to LOG4(format, a, b, c, d)  as printf, for numbers; the host does the formatting
//   LOG_ARRAY(text, array, count)                           the first LOG_VALUE_CAPACITY elements
//   ASSERT(condition)                                       the work-item goes on, and the launch throws
//   CHECK_INDEX(index, count)                               `index`; outside [0, count) it is 0, and the launch throws

#define LOG_VALUE_CAPACITY 16
#define LOG_TEXT_CAPACITY 224

// These structs have twins in LaunchLog.cxx.
typedef struct
{
  ulong workItem;
  ulong valueCount; // May pass the capacity.
  ulong values[LOG_VALUE_CAPACITY];
  uchar types[LOG_VALUE_CAPACITY]; // As itkcl::ScalarType.
  char  text[LOG_TEXT_CAPACITY];   // "file:line\n" and the user's text.
} LogRecord;

// The records follow it. The first failure has a place of its own, so that a full log cannot hide it.
typedef struct
{
  uint      capacity;
  uint      recordCount;
  uint      recordCountWraps;
  uint      failureCount;
  LogRecord firstFailure;
} LogHeader;

typedef global LogHeader * KernelLog;

#if KERNEL_LOG

#  define QUOTE_EXPANDED(x) #x
#  define QUOTE(x) QUOTE_EXPANDED(x)
#  define WITH_PLACE(text) __FILE__ ":" QUOTE(__LINE__) "\n" text

// A check in an unrolled loop then costs the compiler a call, and not a copy of all this.
#  define OUT_OF_LINE static __attribute__((noinline))

INLINE void
StartRecord(global LogRecord * record, constant char * text)
{
  record->workItem = get_global_id(0);
  record->valueCount = 0;
  int length = 0;
  for (; length < LOG_TEXT_CAPACITY - 1 && text[length] != 0; ++length)
  {
    record->text[length] = text[length];
  }
  record->text[length] = 0;
}

// Returns null if the log is full.
OUT_OF_LINE global LogRecord *
AppendRecord(KernelLog kernelLog, constant char * text)
{
  const uint slot = atomic_inc(&kernelLog->recordCount);
  if (slot == UINT_MAX)
  {
    atomic_inc(&kernelLog->recordCountWraps);
  }
  if (slot >= kernelLog->capacity)
  {
    return 0;
  }
  global LogRecord * const record = (global LogRecord *)(kernelLog + 1) + slot;
  StartRecord(record, text);
  return record;
}

#  define DEFINE_APPEND_VALUE(Type, scalarType)                                                  \
    INLINE __attribute__((overloadable)) void AppendValue(global LogRecord * record, Type value) \
    {                                                                                            \
      if (record->valueCount < LOG_VALUE_CAPACITY)                                               \
      {                                                                                          \
        record->types[record->valueCount] = scalarType;                                          \
        *(global Type *)&record->values[record->valueCount] = value;                             \
      }                                                                                          \
      ++record->valueCount;                                                                      \
    }
DEFINE_APPEND_VALUE(char, 0)
DEFINE_APPEND_VALUE(uchar, 1)
DEFINE_APPEND_VALUE(short, 2)
DEFINE_APPEND_VALUE(ushort, 3)
DEFINE_APPEND_VALUE(int, 4)
DEFINE_APPEND_VALUE(uint, 5)
DEFINE_APPEND_VALUE(long, 6)
DEFINE_APPEND_VALUE(ulong, 7)
DEFINE_APPEND_VALUE(float, 8)
#  ifdef cl_khr_fp64
DEFINE_APPEND_VALUE(double, 9)
#  endif

// An assertion has no values, and a bounds check two.
OUT_OF_LINE void
RecordFailure(KernelLog kernelLog, constant char * text, int valueCount, long index, long count)
{
  if (atomic_inc(&kernelLog->failureCount) == 0)
  {
    StartRecord(&kernelLog->firstFailure, text);
    AppendValue(&kernelLog->firstFailure, index);
    AppendValue(&kernelLog->firstFailure, count);
    kernelLog->firstFailure.valueCount = valueCount;
  }
}

#  define LOG_RECORD(text, appendValues)                                              \
    do                                                                                \
    {                                                                                 \
      global LogRecord * const logRecord = AppendRecord(kernelLog, WITH_PLACE(text)); \
      if (logRecord != 0)                                                             \
      {                                                                               \
        appendValues;                                                                 \
      }                                                                               \
    } while (0)
#  define ASSERT(condition) ((condition) ? (void)0 : RecordFailure(kernelLog, WITH_PLACE(#condition), 0, 0, 0))
#  define CHECK_INDEX(index, count)                      \
    ((long)(index) >= 0 && (long)(index) < (long)(count) \
       ? (index)                                         \
       : (RecordFailure(kernelLog, WITH_PLACE(#index), 2, index, count), 0))

#else

// They still name the log, so that a function which lacks it does not compile either way.
#  define LOG_RECORD(text, appendValues) ((void)kernelLog)
#  define ASSERT(condition) ((void)kernelLog)
#  define CHECK_INDEX(index, count) ((void)kernelLog, (index))

#endif

// OpenCL C 1.2 has no variadic macros.
#define LOG_VALUE(x) AppendValue(logRecord, x)
#define LOG(text) LOG_RECORD(text, (void)0)
#define LOG1(format, a) LOG_RECORD(format, LOG_VALUE(a))
#define LOG2(format, a, b) LOG_RECORD(format, (LOG_VALUE(a), LOG_VALUE(b)))
#define LOG3(format, a, b, c) LOG_RECORD(format, (LOG_VALUE(a), LOG_VALUE(b), LOG_VALUE(c)))
#define LOG4(format, a, b, c, d) LOG_RECORD(format, (LOG_VALUE(a), LOG_VALUE(b), LOG_VALUE(c), LOG_VALUE(d)))
#define LOG_ARRAY(text, array, count) \
  LOG_RECORD(text, for (long logIndex = 0; logIndex < (long)(count); ++logIndex) LOG_VALUE((array)[logIndex]))
