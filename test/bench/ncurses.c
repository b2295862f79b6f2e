/* Shows frames through ncurses, as frugally as ncurses can. Reads 24x80 cells of three bytes
   (character, ink, paper) from standard input; the terminal's bytes go to standard output. */
#include <ncurses.h>

/* With an argument, blanks are bold too, which saves bytes on some frames and costs on others. */
int main(int argc, char **argv) {
    static unsigned char frame[24][80][3];
    newterm(NULL, stdout, fopen("/dev/null", "r"));
    nonl();
    curs_set(0);
    leaveok(stdscr, TRUE);
    bool colour = has_colors();
    if (colour) {
        start_color();
        assume_default_colors(COLOR_WHITE, COLOR_BLACK);
        for (short pair = 1; pair < 64; pair++) init_pair(pair, 7 - pair % 8, pair / 8);
    }
    while (fread(frame, sizeof frame, 1, stdin) == 1) {
        for (int row = 0; row < 24; row++) {
            for (int column = 0; column < 80; column++) {
                unsigned char *cell = frame[row][column];
                chtype look = COLOR_PAIR(cell[2] * 8 + 7 - cell[1]) | (cell[0] == ' ' && argc == 1 ? 0 : A_BOLD);
                mvaddch(row, column, cell[0] | (colour ? look : 0));
            }
        }
        refresh();
    }
    return 0;
}
