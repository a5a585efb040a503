/* Edmonds' method for a perfect matching of the least cost. From each vertex that has no mate, it
 * grows a tree of edges that are in turn unmatched and matched, until it reaches another. It may
 * use only an edge that costs just what its ends' prices add up to, and changes the prices to make
 * the next such edge. An odd circle in the tree shrinks to one node, a blossom.
 *
 * Each step looks at every edge out of the tree, which is quick enough for a class. */
#include "tournament/sg-matching.h"

enum
{
  MOST_NODES = 2 * SG_MATCHING_MOST,
  NONE = MOST_NODES
};

typedef struct
{
  guint from;
  guint to;
} Edge;

typedef enum
{
  OUTSIDE,
  /* At an even distance from the root, and at an odd one. */
  EVEN,
  ODD
} Parity;

/* The vertices come first, and then the blossoms. */
typedef struct
{
  guint parent;
  /* The one vertex in it whose mate is not. */
  guint base;
  Parity parity;
  /* How the tree reaches an odd node. */
  Edge entry;
  /* A vertex's price includes those of the blossoms around it. */
  SgCost price;
  /* Round a blossom, from the child with its base. Each link leads to the next child. */
  guint n_children;
  guint children[SG_MATCHING_MOST];
  Edge links[SG_MATCHING_MOST];
} Node;

typedef struct
{
  guint n;
  guint *mates;
  /* Doubled, so that half of an edge's slack is whole. */
  SgCost costs[SG_MATCHING_MOST][SG_MATCHING_MOST];
  Node nodes[MOST_NODES];
  /* The outermost node around each vertex. */
  guint tops[SG_MATCHING_MOST];
} Matching;

static void
add_to (SgCost *cost, const SgCost *more, int times)
{
  for (guint i = 0; i < SG_COST_N_PARTS; i++)
    cost->parts[i] += times * more->parts[i];
}

static int
compare_costs (const SgCost *a, const SgCost *b)
{
  guint i = 0;

  while (i + 1 < SG_COST_N_PARTS && a->parts[i] == b->parts[i])
    i++;
  return a->parts[i] - b->parts[i];
}

static Edge
reverse (Edge edge)
{
  return (Edge){ edge.to, edge.from };
}

static Node *
get_top (Matching *self, guint vertex)
{
  return &self->nodes[self->tops[vertex]];
}

static void
find_tops (Matching *self)
{
  for (guint vertex = 0; vertex < self->n; vertex++)
    for (guint node = vertex; node != NONE; node = self->nodes[node].parent)
      self->tops[vertex] = node;
}

/* The index of the blossom's child that holds a vertex. */
static guint
find_child (const Matching *self, const Node *blossom, guint vertex)
{
  guint node = vertex;
  guint index = 0;

  while (&self->nodes[self->nodes[node].parent] != blossom)
    node = self->nodes[node].parent;
  while (blossom->children[index] != node)
    index++;
  return index;
}

static void join (Matching *self, Node *from, Node *to, Edge edge);

/* Pairs all in a node but one vertex. */
static void
move_base (Matching *self, Node *node, guint vertex)
{
  guint n = node->n_children;
  guint first = n > 0 ? find_child (self, node, vertex) : 0;
  Node before;

  if (node->base == vertex)
    return;
  before = *node;
  node->base = vertex;
  for (guint i = 0; i < n; i++)
    {
      node->children[i] = before.children[(first + i) % n];
      node->links[i] = before.links[(first + i) % n];
    }
  move_base (self, &self->nodes[node->children[0]], vertex);
  for (guint i = 1; i < n; i += 2)
    join (self, &self->nodes[node->children[i]], &self->nodes[node->children[i + 1]],
          node->links[i]);
}

static void
join (Matching *self, Node *from, Node *to, Edge edge)
{
  move_base (self, from, edge.from);
  move_base (self, to, edge.to);
  self->mates[edge.from] = edge.to;
  self->mates[edge.to] = edge.from;
}

/* Swaps the matched edges and the others, from one that leaves the tree back to the root. */
static void
augment (Matching *self, Edge edge)
{
  guint left = self->mates[get_top (self, edge.from)->base];

  join (self, get_top (self, edge.from), get_top (self, edge.to), edge);
  if (left != NONE)
    augment (self, get_top (self, left)->entry);
}

/* The edges from a vertex's node to the root. Returns how many. */
static guint
climb (Matching *self, guint vertex, Edge *path)
{
  guint n = 0;

  for (const Node *node = get_top (self, vertex); self->mates[node->base] != NONE;
       node = get_top (self, path[n++].to))
    path[n] =
        node->parity == ODD ? reverse (node->entry) : (Edge){ node->base, self->mates[node->base] };
  return n;
}

static void
shrink (Matching *self, Edge edge)
{
  Edge down[SG_MATCHING_MOST];
  Edge up[SG_MATCHING_MOST];
  guint n_down = climb (self, edge.from, down);
  guint n_up = climb (self, edge.to, up);
  guint index = self->n;
  Node *blossom;

  while (n_down > 0 && n_up > 0 && down[n_down - 1].from == up[n_up - 1].from)
    {
      n_down--;
      n_up--;
    }
  while (self->nodes[index].n_children > 0)
    index++;
  blossom = &self->nodes[index];
  *blossom = (Node){ NONE, .parity = EVEN };
  while (n_down > 0)
    blossom->links[blossom->n_children++] = reverse (down[--n_down]);
  blossom->links[blossom->n_children++] = edge;
  for (guint i = 0; i < n_up; i++)
    blossom->links[blossom->n_children++] = up[i];
  for (guint i = 0; i < blossom->n_children; i++)
    {
      blossom->children[i] = self->tops[blossom->links[i].from];
      self->nodes[blossom->children[i]].parent = index;
    }
  blossom->base = self->nodes[blossom->children[0]].base;
  find_tops (self);
}

/* Opens an odd blossom. The way of even length from its entry to its base stays in the tree. */
static void
expand (Matching *self, Node *blossom)
{
  guint n = blossom->n_children;
  guint at = find_child (self, blossom, blossom->entry.to);
  gboolean forwards = at % 2 == 1;
  Edge entry = blossom->entry;

  for (guint i = 0; i < n; i++)
    {
      self->nodes[blossom->children[i]].parent = NONE;
      self->nodes[blossom->children[i]].parity = OUTSIDE;
    }
  for (;;)
    {
      self->nodes[blossom->children[at]].parity = ODD;
      self->nodes[blossom->children[at]].entry = entry;
      if (at == 0)
        break;
      self->nodes[blossom->children[forwards ? at + 1 : at - 1]].parity = EVEN;
      entry = forwards ? blossom->links[at + 1] : reverse (blossom->links[at - 2]);
      at = forwards ? at + 2 : at - 2;
      at = at == n ? 0 : at;
    }
  blossom->n_children = 0;
  find_tops (self);
}

static gboolean
is_free (Matching *self, guint vertex)
{
  return get_top (self, vertex)->parity == OUTSIDE
         && self->mates[get_top (self, vertex)->base] == NONE;
}

/* The edge that the least change of prices makes usable. Among equals, it is one that ends the
 * search. */
static Edge
find_nearest (Matching *self, SgCost *change)
{
  Edge nearest = { NONE, NONE };

  for (guint from = 0; from < self->n; from++)
    for (guint to = 0; to < self->n && get_top (self, from)->parity == EVEN; to++)
      {
        SgCost slack = self->costs[from][to];
        int order;

        if (get_top (self, to)->parity == ODD || self->tops[to] == self->tops[from])
          continue;
        add_to (&slack, &self->nodes[from].price, -1);
        add_to (&slack, &self->nodes[to].price, -1);
        for (guint i = 0; i < SG_COST_N_PARTS && get_top (self, to)->parity == EVEN; i++)
          slack.parts[i] /= 2;
        order = nearest.from != NONE ? compare_costs (&slack, change) : -1;
        if (order < 0 || (order == 0 && is_free (self, to) && !is_free (self, nearest.to)))
          {
            nearest = (Edge){ from, to };
            *change = slack;
          }
      }
  return nearest;
}

static gboolean
is_top_blossom (const Node *node)
{
  return node->n_children > 0 && node->parent == NONE;
}

/* Returns FALSE once the root has a mate. */
static gboolean
step (Matching *self)
{
  static const int directions[] = { [EVEN] = 1, [ODD] = -1 };
  SgCost change = { 0 };
  Edge edge = find_nearest (self, &change);
  Node *spent = NULL;

  /* No blossom's price may fall below nothing. */
  for (Node *node = self->nodes + self->n; node < self->nodes + MOST_NODES; node++)
    if (is_top_blossom (node) && node->parity == ODD && compare_costs (&node->price, &change) < 0)
      {
        spent = node;
        change = node->price;
      }
  for (guint i = 0; i < MOST_NODES; i++)
    if (i < self->n)
      add_to (&self->nodes[i].price, &change, directions[get_top (self, i)->parity]);
    else if (is_top_blossom (&self->nodes[i]))
      add_to (&self->nodes[i].price, &change, directions[self->nodes[i].parity]);

  if (spent != NULL)
    expand (self, spent);
  else if (get_top (self, edge.to)->parity == EVEN)
    shrink (self, edge);
  else if (is_free (self, edge.to))
    {
      augment (self, edge);
      return FALSE;
    }
  else
    {
      get_top (self, edge.to)->parity = ODD;
      get_top (self, edge.to)->entry = edge;
      get_top (self, self->mates[get_top (self, edge.to)->base])->parity = EVEN;
    }
  return TRUE;
}

void
sg_matching_find (guint n, SgCostFunc cost, gconstpointer data, guint *mates)
{
  g_autofree Matching *self = g_new0 (Matching, 1);

  g_assert (n % 2 == 0 && n <= SG_MATCHING_MOST);
  self->n = n;
  self->mates = mates;
  for (guint a = 0; a < n; a++)
    {
      mates[a] = self->nodes[a].parent = NONE;
      self->tops[a] = self->nodes[a].base = a;
      for (guint b = a + 1; b < n; b++)
        {
          SgCost once = cost (a, b, data);

          add_to (&self->costs[a][b], &once, 2);
          self->costs[b][a] = self->costs[a][b];
        }
    }
  for (guint root = 0; root < n; root++)
    {
      if (mates[root] != NONE)
        continue;
      for (guint i = 0; i < MOST_NODES; i++)
        self->nodes[i].parity = i == self->tops[root] ? EVEN : OUTSIDE;
      while (step (self))
        ;
    }
}
