/* The animals' lines. Each is read aloud too, so it has only words that a synthesiser knows. */
#include "words/sg-words-animal.h"

#include "ai/sg-ladder.h"
#include "util/sg-i18n.h"

/* In the orders of sg_rung_label() and SgLine. */
static const char *const lines[SG_N_RUNGS][SG_N_LINES] = {
  {
      /* Translators: the Snail, who is slow and gentle, greets the child. Each animal's line is one
         short sentence, of at most 45 characters, that can be read aloud. Keep the voice rather
         than the words. */
      N_("Hello, let’s play nice and slowly."),
      /* Translators: the Snail is tapped by the child. */
      N_("I carry my house on my back!"),
      /* Translators: the Snail admires the child's long move. */
      N_("Wow, that would take me all day!"),
      /* Translators: the Snail finds its path closed by the child. */
      N_("Oh, you closed my little path!"),
      /* Translators: the Snail has made a long move. */
      N_("That was a long way for a snail!"),
      /* Translators: the Snail has lost. */
      N_("You won, and I loved playing with you!"),
      /* Translators: the Snail has won. Keep it very short: praise follows. */
      N_("Oh, I got there!"),
  },
  {
      /* Translators: the Chick, who is small and excited, greets the child. */
      N_("Hi, I’m so happy to play!"),
      /* Translators: the Chick is tapped by the child. */
      N_("Hey, that tickles my feathers!"),
      /* Translators: the Chick admires the child's long move. */
      N_("Wow, you went so, so far!"),
      /* Translators: the Chick finds its path closed by the child. */
      N_("Oops, where did my path go?"),
      /* Translators: the Chick has made a long move. */
      N_("Look how far my tiny feet went!"),
      /* Translators: the Chick has lost. */
      N_("You won, so I’m flapping my wings!"),
      /* Translators: the Chick has won. Keep it very short: praise follows. */
      N_("Yay, that was fun!"),
  },
  {
      /* Translators: the Frog, who is bouncy, greets the child. */
      N_("Hello, I hopped over to play!"),
      /* Translators: the Frog is tapped by the child. */
      N_("I sing the loudest songs in the pond!"),
      /* Translators: the Frog admires the child's long move. */
      N_("What a giant leap you made!"),
      /* Translators: the Frog finds its path closed by the child. */
      N_("Oops, I can’t hop through there now!"),
      /* Translators: the Frog has made a long move. */
      N_("Hop, hop, hop, here I am!"),
      /* Translators: the Frog has lost. */
      N_("You won, and I’m jumping for joy!"),
      /* Translators: the Frog has won. Keep it very short: praise follows. */
      N_("What a jolly game!"),
  },
  {
      /* Translators: the Hedgehog, who is shy and soft-hearted, greets the child. */
      N_("Oh, hello, I’m glad you came."),
      /* Translators: the Hedgehog is tapped by the child. */
      N_("I’m prickly outside but soft inside."),
      /* Translators: the Hedgehog admires the child's long move. */
      N_("Oh my, what a lovely long run!"),
      /* Translators: the Hedgehog finds its path closed by the child. */
      N_("Ooh, that block made my spikes stand up!"),
      /* Translators: the Hedgehog has made a long move. */
      N_("I rolled along like a ball!"),
      /* Translators: the Hedgehog has lost. */
      N_("You won, so here’s a careful hug!"),
      /* Translators: the Hedgehog has won. Keep it very short: praise follows. */
      N_("Thank you for playing with me."),
  },
  {
      /* Translators: the Rabbit, who is lively, greets the child. */
      N_("Hi, my ears and I are ready!"),
      /* Translators: the Rabbit is tapped by the child. */
      N_("I think best with a crunchy carrot."),
      /* Translators: the Rabbit admires the child's long move. */
      N_("Wow, you run like a rabbit!"),
      /* Translators: the Rabbit finds its path closed by the child. */
      N_("Whoa, you closed my rabbit trail!"),
      /* Translators: the Rabbit has made a long move. */
      N_("That run made my ears flap!"),
      /* Translators: the Rabbit has lost. */
      N_("You won, so the big carrot is yours!"),
      /* Translators: the Rabbit has won. Keep it very short: praise follows. */
      N_("That was a lovely race!"),
  },
  {
      /* Translators: the Cat, who is cosy and sleepy, greets the child. */
      N_("Meow, how nice to have a playmate."),
      /* Translators: the Cat is tapped by the child. */
      N_("I love a nap in the sun."),
      /* Translators: the Cat admires the child's long move. */
      N_("Meow, what a smooth, long run!"),
      /* Translators: the Cat finds its path closed by the child. */
      N_("Even a cat can’t squeeze through there!"),
      /* Translators: the Cat has made a long move. */
      N_("I tiptoed all that way on soft paws."),
      /* Translators: the Cat has lost. */
      N_("You won, and I’m still purring!"),
      /* Translators: the Cat has won. Keep it very short: praise follows. */
      N_("Meow, that was a nice game."),
  },
  {
      /* Translators: the Fox, who is curious and fond of clever ideas, greets the child. */
      N_("Hello, let’s find some clever paths!"),
      /* Translators: the Fox is tapped by the child. */
      N_("I use my fluffy tail as a blanket."),
      /* Translators: the Fox admires the child's long move. */
      N_("What a clever path you found!"),
      /* Translators: the Fox finds its path closed by the child. */
      N_("Aha, that was a crafty block!"),
      /* Translators: the Fox has made a long move. */
      N_("My nose found a nice long path!"),
      /* Translators: the Fox has lost. */
      N_("Well done, you beat a fox!"),
      /* Translators: the Fox has won. Keep it very short: praise follows. */
      N_("That game made my tail wag!"),
  },
  {
      /* Translators: the Bear, who is big, warm and fond of honey, greets the child. */
      N_("Welcome, friend, make yourself comfy."),
      /* Translators: the Bear is tapped by the child. */
      N_("My tummy is always dreaming of honey."),
      /* Translators: the Bear admires the child's long move. */
      N_("That run was as sweet as honey!"),
      /* Translators: the Bear finds its path closed by the child. */
      N_("Well now, you stopped a big bear!"),
      /* Translators: the Bear has made a long move. */
      N_("Ah, that was a good long walk."),
      /* Translators: the Bear has lost. */
      N_("You won, so have a big bear hug!"),
      /* Translators: the Bear has won. Keep it very short: praise follows. */
      N_("Good game, my friend."),
  },
  {
      /* Translators: the Elephant, who is kind, and has a long memory, greets the child. */
      N_("Hello, I’m flapping my ears at you!"),
      /* Translators: the Elephant is tapped by the child. */
      N_("My trunk is also my shower!"),
      /* Translators: the Elephant admires the child's long move. */
      N_("That run was longer than my trunk!"),
      /* Translators: the Elephant finds its path closed by the child. */
      N_("Goodness, I can’t fit through there now!"),
      /* Translators: the Elephant has made a long move. */
      N_("Big feet take big steps!"),
      /* Translators: the Elephant has lost. */
      N_("You won, and I’ll never forget it!"),
      /* Translators: the Elephant has won. Keep it very short: praise follows. */
      N_("I’ll remember this nice game."),
  },
  {
      /* Translators: the Lion, who is a courteous king, greets the child. */
      N_("Welcome to my kingdom, brave friend!"),
      /* Translators: the Lion is tapped by the child. */
      N_("I comb my mane every morning."),
      /* Translators: the Lion admires the child's long move. */
      N_("That run deserves a mighty roar!"),
      /* Translators: the Lion finds its path closed by the child. */
      N_("Bravo, you closed the king’s path!"),
      /* Translators: the Lion has made a long move. */
      N_("I felt the wind in my mane!"),
      /* Translators: the Lion has lost. */
      N_("You won, so the crown is yours!"),
      /* Translators: the Lion has won. Keep it very short: praise follows. */
      N_("It was an honour to play."),
  },
  {
      /* Translators: the Eagle, who is calm, and at home in the sky, greets the child. */
      N_("Hello, I flew down to play with you."),
      /* Translators: the Eagle is tapped by the child. */
      N_("The clouds are my neighbours."),
      /* Translators: the Eagle admires the child's long move. */
      N_("You flew along that path!"),
      /* Translators: the Eagle finds its path closed by the child. */
      N_("Sharp eyes, you closed my path!"),
      /* Translators: the Eagle has made a long move. */
      N_("How nice to spread my wings!"),
      /* Translators: the Eagle has lost. */
      N_("You won, and I salute you!"),
      /* Translators: the Eagle has won. Keep it very short: praise follows. */
      N_("Thanks for flying with me."),
  },
  {
      /* Translators: the Owl, who is wise, and still eager to learn, greets the child. */
      N_("Welcome, let’s think together."),
      /* Translators: the Owl is tapped by the child. */
      N_("I read my books by moonlight."),
      /* Translators: the Owl admires the child's long move. */
      N_("You chose that long path wisely."),
      /* Translators: the Owl finds its path closed by the child. */
      N_("Ah, you saw my path and closed it."),
      /* Translators: the Owl has made a long move. */
      N_("A little thinking took me a long way."),
      /* Translators: the Owl has lost. */
      N_("You won, and I learnt from you!"),
      /* Translators: the Owl has won. Keep it very short: praise follows. */
      N_("I enjoyed thinking with you."),
  },
};

const char *
sg_words_animal (guint rung, SgLine line)
{
  g_return_val_if_fail (rung >= 1 && rung <= SG_N_RUNGS, NULL);
  g_return_val_if_fail (line < SG_N_LINES, NULL);

  return _(lines[rung - 1][line]);
}
