/* What the two halves of the stand-in for NVDA share: the ticks between which it is speaking. */
#include <windows.h>

typedef struct {
    volatile ULONGLONG from, until;
    /* Set by the program, if it plays an NVDA that has isSpeaking. */
    volatile int is_recent;
} Speech;

static Speech *shared_speech(void) {
    static Speech *speech;
    if (!speech) {
        HANDLE memory = CreateFileMappingW(INVALID_HANDLE_VALUE, NULL, PAGE_READWRITE, 0, sizeof *speech, L"StandInNvda");
        speech = MapViewOfFile(memory, FILE_MAP_WRITE, 0, 0, 0);
    }
    return speech;
}

/* The interfaces of NVDA's nvdaController.idl: the first, and the third, which has isSpeaking. */
static const GUID CONTROLLER = {0xdff50b99, 0xf7fd, 0x4ca7, {0xa8, 0x2c, 0xda, 0xeb, 0x3e, 0x02, 0x52, 0x95}};
static const GUID CONTROLLER_3 = {0x019e4216, 0xa9a1, 0x7540, {0xa2, 0x17, 0xe1, 0xa2, 0xd2, 0x79, 0x30, 0x25}};
