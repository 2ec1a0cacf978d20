/* Sends keys as NVDA does for a braille display. Each line of its input is a letter and numbers:
     k  virtual keys, pressed in order and let go in reverse, with scan code 0 (keyboardHandler.py)
     u  UTF-16 units, sent as Unicode text (sendChars in brailleInput.py)
     c  UTF-16 units, posted as bare WM_CHAR messages, as some dictation programs do
   A virtual key above 255 has the extended flag, which NVDA gives to the arrows, Home and End. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static void send_unicode(WORD unit) {
    INPUT inputs[2] = {{INPUT_KEYBOARD}, {INPUT_KEYBOARD}};
    inputs[0].ki = (KEYBDINPUT){.wScan = unit, .dwFlags = KEYEVENTF_UNICODE};
    inputs[1].ki = (KEYBDINPUT){.wScan = unit, .dwFlags = KEYEVENTF_UNICODE | KEYEVENTF_KEYUP};
    SendInput(2, inputs, sizeof *inputs);
}

int main(void) {
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        long numbers[256], count = 0;
        for (char *rest = line + 1; (numbers[count] = strtol(rest, &rest, 10));) count++;
        for (int n = 0; n < count; n++) {
            if (line[0] == 'k') keybd_event(numbers[n], 0, numbers[n] >> 8, 0);
            if (line[0] == 'u') send_unicode(numbers[n]);
            if (line[0] == 'c') PostMessageW(GetForegroundWindow(), WM_CHAR, numbers[n], 1);
        }
        while (line[0] == 'k' && count--)
            keybd_event(numbers[count], 0, numbers[count] >> 8 | KEYEVENTF_KEYUP, 0);
    }
    return 0;
}
