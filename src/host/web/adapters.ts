import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os'

/** One of this computer's addresses on a network. */
export interface Adapter {
  /** Unlike the address, it is the same next week. */
  id: string
  label: string
  address: string
}

/** The likeliest to reach a phone comes first. macOS calls both Wi-Fi and a cable `en0`, `en1` and so on. */
const KINDS = ['Wi-Fi', 'Network', 'Cable', 'VPN', 'Virtual', 'Not connected'] as const
type Kind = (typeof KINDS)[number]

const VIRTUAL_NAME =
  /^(veth|docker|br-|bridge|virbr|vmnet|vmenet|vnic|vbox|lx[cd]|podman|cni)|virtual|vmware|bluetooth/i
/** Hyper-V, VirtualBox, VMware, Parallels and Docker. Windows often calls these plain "Ethernet 2". */
const VIRTUAL_MAC = /^(00:15:5d|0a:00:27|00:50:56:c0|00:1c:42|02:42)/
const VPN_NAME = /^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham)|vpn|tailscale|zerotier|wireguard|nordlynx|mullvad|warp/i
/** A tunnel has no hardware address, or a TAP driver's. */
const VPN_MAC = /^(00:00:00:00:00:00|00:ff)/

function kindOf(name: string, { address, mac, netmask }: NetworkInterfaceInfo): Kind {
  if (address.startsWith('169.254.')) return 'Not connected'
  if (/^(wl|wi-?fi|wireless)/i.test(name)) return 'Wi-Fi'
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)) return 'Virtual'
  if (VPN_NAME.test(name) || VPN_MAC.test(mac) || netmask === '255.255.255.255') return 'VPN'
  return /^(eth|en[a-z])/i.test(name) ? 'Cable' : 'Network'
}

export function rankedAdapters(interfaces = networkInterfaces()): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) =>
      all
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((one, index) => ({ name, index, address: one.address, kind: kindOf(name, one) })),
    )
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
    .map(({ name, index, address, kind }) => ({
      id: `${name}/${index}`,
      label: `${name === kind ? kind : `${kind} (${name})`}: ${address}`,
      address,
    }))
}
